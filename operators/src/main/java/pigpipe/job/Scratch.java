package pigpipe.job;

/** The folder on Hadoop's file system in which a flow's jobs write. */
record Scratch(String uri) {
  /** The folder of a result that a stage has written. */
  String result(String name) {
    return uri + "/" + name;
  }

  /** The -output folder of a stage's job. */
  String jobOutput(int stage) {
    return uri + "/stage-jobs/" + stage;
  }
}
