package org.apache.hadoop.hive.ql.exec;

/** Lets a function that extends Hive's class of this name load without Hive's jars. */
public class UDF {}
