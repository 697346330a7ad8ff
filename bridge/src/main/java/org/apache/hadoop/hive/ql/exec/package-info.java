/** The one class of Hive that simple functions extend. */
@NullMarked
package org.apache.hadoop.hive.ql.exec;

import org.jspecify.annotations.NullMarked;
