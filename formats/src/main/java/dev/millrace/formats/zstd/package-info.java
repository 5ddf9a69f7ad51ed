/** Text compressed with Zstandard. */
@NullMarked
package dev.millrace.formats.zstd;

import org.jspecify.annotations.NullMarked;
