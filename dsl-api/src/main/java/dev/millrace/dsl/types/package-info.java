/** The type rules: literals, conversions and operators. */
@NullMarked
package dev.millrace.dsl.types;

import org.jspecify.annotations.NullMarked;
