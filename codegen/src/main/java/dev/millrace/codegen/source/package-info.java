/** The small parts of Java source: names, literals, comments and the members of a class. */
@NullMarked
package dev.millrace.codegen.source;

import org.jspecify.annotations.NullMarked;
