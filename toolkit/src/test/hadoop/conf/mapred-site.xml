<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property>
    <name>mapreduce.jobtracker.staging.root.dir</name>
    <value>${scratch}/staging</value>
  </property>
  <!-- These only make small jobs end sooner. -->
  <property>
    <name>mapreduce.client.progressmonitor.pollinterval</name>
    <value>20</value>
  </property>
  <property>
    <name>mapreduce.client.completion.pollinterval</name>
    <value>20</value>
  </property>
  <property>
    <name>mapreduce.task.io.sort.mb</name>
    <value>4</value>
  </property>
</configuration>
