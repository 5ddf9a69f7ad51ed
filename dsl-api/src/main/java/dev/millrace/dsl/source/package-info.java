/** Source text, places in it, and the errors that are reported about it. */
@NullMarked
package dev.millrace.dsl.source;

import org.jspecify.annotations.NullMarked;
