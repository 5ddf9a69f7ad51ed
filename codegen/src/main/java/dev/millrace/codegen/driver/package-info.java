/** Renders the class that declares a pipeline's inputs, outputs, parameters and jobs. */
@NullMarked
package dev.millrace.codegen.driver;

import org.jspecify.annotations.NullMarked;
