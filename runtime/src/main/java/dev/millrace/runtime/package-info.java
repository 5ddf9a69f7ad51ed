/** What every part of the runtime shares. */
@NullMarked
package dev.millrace.runtime;

import org.jspecify.annotations.NullMarked;
