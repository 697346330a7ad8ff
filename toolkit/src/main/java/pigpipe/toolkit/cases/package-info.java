/** Tests of users' scripts: folders of input files and expected rows. */
@NullMarked
package pigpipe.toolkit.cases;

import org.jspecify.annotations.NullMarked;
