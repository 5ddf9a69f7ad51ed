/** What all text formats share: decoding files, finding rows and fields, and spelling values. */
@NullMarked
package dev.millrace.runtime.io.text;

import org.jspecify.annotations.NullMarked;
