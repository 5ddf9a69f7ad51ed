/** From a pipeline's source to a loaded driver, by way of a cache. */
@NullMarked
package dev.millrace.launcher.build;

import org.jspecify.annotations.NullMarked;
