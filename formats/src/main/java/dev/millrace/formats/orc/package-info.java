/** ORC. */
@NullMarked
package dev.millrace.formats.orc;

import org.jspecify.annotations.NullMarked;
