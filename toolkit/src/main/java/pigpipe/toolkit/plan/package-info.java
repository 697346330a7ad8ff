/**
 * What a front end makes of a script, and what rewrites, planners and runners take: a list of
 * steps.
 */
@NullMarked
package pigpipe.toolkit.plan;

import org.jspecify.annotations.NullMarked;
