<?xml version="1.0" encoding="UTF-8"?>
<!-- Whatever can change an answer keeps Hive's default. -->
<configuration>
  <!-- Every file goes to the scratch folder that scripts/reference-hive removes. -->
  <property><name>hive.metastore.warehouse.dir</name><value>${java.io.tmpdir}/warehouse</value></property>
  <property><name>hive.exec.scratchdir</name><value>${java.io.tmpdir}/scratch</value></property>
  <property><name>hive.query.results.cache.directory</name><value>${java.io.tmpdir}/results</value></property>
  <property><name>hadoop.tmp.dir</name><value>${java.io.tmpdir}/hadoop</value></property>
  <property><name>mapreduce.jobtracker.staging.root.dir</name><value>${java.io.tmpdir}/staging</value></property>
  <property><name>fs.file.impl</name><value>LocalFiles</value></property>

  <!-- The metastore and the jobs run in this process. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:metastore</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.try.direct.sql</name><value>false</value></property>
  <property><name>mapreduce.framework.name</name><value>local</value></property>
  <property><name>hive.exec.submit.local.task.via.child</name><value>false</value></property>

  <!-- Small jobs finish sooner. -->
  <property><name>hive.exec.counters.pull.interval</name><value>10</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>8</value></property>
  <property><name>hive.async.log.enabled</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>hive.materializedview.rewriting</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
</configuration>
