/** The syntax tree that both .pipe text and fluent calls build, and its printer. */
@NullMarked
package dev.millrace.dsl.syntax;

import org.jspecify.annotations.NullMarked;
