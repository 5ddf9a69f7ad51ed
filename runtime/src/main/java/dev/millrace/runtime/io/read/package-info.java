/** Lists a table's files, cuts them into splits and reads their rows. */
@NullMarked
package dev.millrace.runtime.io.read;

import org.jspecify.annotations.NullMarked;
