package pigpipe.hadoop;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Stands for JSpecify's annotation, which names modules and so draws a warning when compiled for
 * Java 8. NullAway goes by the simple name.
 */
@Target(ElementType.PACKAGE)
@interface NullMarked {}
