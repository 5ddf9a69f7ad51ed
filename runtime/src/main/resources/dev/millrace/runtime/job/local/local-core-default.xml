<?xml version="1.0" encoding="UTF-8"?>
<!-- What the local job runner reads from a Configuration of its own, which no job can set. -->
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>org.apache.hadoop.fs.local.LocalFs</value>
  </property>
</configuration>
