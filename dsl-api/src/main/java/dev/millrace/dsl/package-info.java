/** The entry point of the compiler's front end. */
@NullMarked
package dev.millrace.dsl;

import org.jspecify.annotations.NullMarked;
