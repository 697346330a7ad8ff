package pigpipe.toolkit.streaming.runner;

import java.io.IOException;

/** Receives keys and values. The slices are good only during the call. */
interface PairSink {
  void accept(Slice key, Slice value) throws IOException;
}
