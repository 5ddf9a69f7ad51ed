/** The checked logical plan, which both .pipe text and fluent calls become. */
@NullMarked
package dev.millrace.plan;

import org.jspecify.annotations.NullMarked;
