/**
 * What runs inside Hadoop's own JVM: the formats and the committer of a stage's streaming job, and
 * the checks and renames around it. {@code pig-job} passes the {@code pigpipe.*} settings.
 */
@NullMarked
package pigpipe.hadoop;
