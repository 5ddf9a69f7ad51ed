/**
 * The built-in scalar functions and conversions. None changes an argument, though a result may be
 * one of them or share its bytes. Unless a function says otherwise, a null argument gives null.
 */
@NullMarked
package dev.millrace.runtime.function;

import org.jspecify.annotations.NullMarked;
