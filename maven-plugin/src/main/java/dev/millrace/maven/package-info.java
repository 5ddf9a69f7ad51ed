/** The Maven plugin: generates drivers and jobs, and keeps a copy of them for review. */
@NullMarked
package dev.millrace.maven;

import org.jspecify.annotations.NullMarked;
