-- Hive's own classes under new names, and the probes.  classes.txt is what Hive 3.1.2 prints.
add jar udfs.jar;
create table t (id int, g string, s string, n bigint, x double, d decimal(7,3), day date, ts timestamp);
insert into t values
  (1, 'a', 'Tea, 绿茶 and jam', 255, 2.5, 1.5, '2024-01-31', '2024-02-29 23:59:58.125'),
  (2, 'a', '{"k":[1,{"z":"é"}],"v":7}', -7, -0.125, -12.345, '1969-12-31', '1969-12-31 23:59:59.5'),
  (3, 'b', 'http://example.com/a?q=1&r=2', 9007199254740993, 1e20, 0, '1582-10-04', '2000-01-01 00:00:00'),
  (4, 'b', null, null, null, null, null, null);

create temporary function my_substr as 'org.apache.hadoop.hive.ql.udf.UDFSubstr';
select 'my_substr', my_substr(s, 2, 7) from t;
create temporary function my_regexpextract as 'org.apache.hadoop.hive.ql.udf.UDFRegExpExtract';
select 'my_regexpextract', my_regexpextract(s, '([a-z]+)\\W+(\\w)', 2) from t;
create temporary function my_regexpreplace as 'org.apache.hadoop.hive.ql.udf.UDFRegExpReplace';
select 'my_regexpreplace', my_regexpreplace(s, '[aeiou]', '<$0>') from t;
create temporary function my_json as 'org.apache.hadoop.hive.ql.udf.UDFJson';
select 'my_json', my_json(s, '$.k[1]') from t;
create temporary function my_parseurl as 'org.apache.hadoop.hive.ql.udf.UDFParseUrl';
select 'my_parseurl', my_parseurl(s, 'QUERY', 'r') from t;
create temporary function my_hex as 'org.apache.hadoop.hive.ql.udf.UDFHex';
select 'my_hex', my_hex(n), my_hex(s) from t;
create temporary function my_unhex as 'org.apache.hadoop.hive.ql.udf.UDFUnhex';
select 'my_unhex', my_unhex(hex(s)) from t;
create temporary function my_conv as 'org.apache.hadoop.hive.ql.udf.UDFConv';
select 'my_conv', my_conv(n, 10, 16) from t;
create temporary function my_reverse as 'org.apache.hadoop.hive.ql.udf.UDFReverse';
select 'my_reverse', my_reverse(n) from t;
create temporary function my_sign as 'org.apache.hadoop.hive.ql.udf.UDFSign';
select 'my_sign', my_sign(x), my_sign(d) from t;
create temporary function my_md5 as 'org.apache.hadoop.hive.ql.udf.UDFMd5';
select 'my_md5', my_md5(s) from t;
create temporary function my_pi as 'org.apache.hadoop.hive.ql.udf.UDFPI';
select 'my_pi', my_pi() from t;
create temporary function my_opbitnot as 'org.apache.hadoop.hive.ql.udf.UDFOPBitNot';
select 'my_opbitnot', my_opbitnot(cast(id as tinyint)), my_opbitnot(n) from t;
create temporary function my_like as 'org.apache.hadoop.hive.ql.udf.UDFLike';
select 'my_like', my_like(s, '%a%') from t;
create temporary function my_tofloat as 'org.apache.hadoop.hive.ql.udf.UDFToFloat';
select 'my_tofloat', my_tofloat(x), my_tofloat(d) from t;
create temporary function my_weekofyear as 'org.apache.hadoop.hive.ql.udf.UDFWeekOfYear';
select 'my_weekofyear', my_weekofyear(day), my_weekofyear(ts) from t;
create temporary function my_upper as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper';
select 'my_upper', my_upper(s), my_upper(cast(s as char(3))), my_upper(cast(s as varchar(4))) from t;
create temporary function my_concatws as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFConcatWS';
select 'my_concatws', my_concatws('|', g, array(s, 'z')) from t;
create temporary function my_split as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFSplit';
select 'my_split', my_split(s, '[ /]') from t;
create temporary function my_stringtomap as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFStringToMap';
select 'my_stringtomap', my_stringtomap(s, '&', '=') from t;
create temporary function my_round as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFRound';
select 'my_round', my_round(d, 1), my_round(x, 0) from t;
create temporary function my_abs as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFAbs';
select 'my_abs', my_abs(d), my_abs(n) from t;
create temporary function my_dateadd as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFDateAdd';
select 'my_dateadd', my_dateadd(day, id) from t;
create temporary function my_addmonths as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFAddMonths';
select 'my_addmonths', my_addmonths(day, 1) from t;
create temporary function my_dateformat as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFDateFormat';
select 'my_dateformat', my_dateformat(ts, 'yyyy/MM/dd HH:mm:ss.SSS') from t;
create temporary function my_fromutctimestamp as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFFromUtcTimestamp';
select 'my_fromutctimestamp', my_fromutctimestamp(ts, 'Asia/Shanghai') from t;
create temporary function my_namedstruct as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFNamedStruct';
select 'my_namedstruct', my_namedstruct('a', id, 'b', array(day), 'c', map(g, d)) from t;
create temporary function my_sortarray as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFSortArray';
select 'my_sortarray', my_sortarray(array(x, 1.0D, id)) from t;
create temporary function my_mapvalues as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFMapValues';
select 'my_mapvalues', my_mapvalues(map('p', named_struct('u', id, 'w', ts))) from t;
create temporary function my_size as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFSize';
select 'my_size', my_size(split(s, ' ')) from t;
create temporary function my_hash as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFHash';
select 'my_hash', my_hash(s, n, d, day, array(id)) from t;
create temporary function my_printf as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFPrintf';
select 'my_printf', my_printf('%05d %s %.2f', id, g, x) from t;
create temporary function my_coalesce as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFCoalesce';
select 'my_coalesce', my_coalesce(null, n, 0.5) from t;
create temporary function my_union as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUnion';
select 'my_union', my_union(id % 2, s, id) from t;
create temporary function my_sentences as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFSentences';
select 'my_sentences', my_sentences(s) from t;
create temporary function my_encode as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFEncode';
select 'my_encode', my_encode(g, 'UTF-8') from t;
create temporary function my_exampleadd as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleAdd';
select 'my_exampleadd', my_exampleadd(id, id, 3), my_exampleadd(x, 1.5D) from t;
create temporary function my_examplearraysum as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleArraySum';
select 'my_examplearraysum', my_examplearraysum(array(cast(id as double), 0.5D)) from t;

create temporary function my_explode as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFExplode';
select 'my_explode', id, v.* from t lateral view outer my_explode(split(s, ' ')) v as a;
create temporary function my_posexplode as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFPosExplode';
select 'my_posexplode', id, v.* from t lateral view outer my_posexplode(array(d, 1)) v as a, b;
create temporary function my_jsontuple as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFJSONTuple';
select 'my_jsontuple', id, v.* from t lateral view outer my_jsontuple(s, 'k', 'v') v as a, b;
create temporary function my_parseurltuple as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFParseUrlTuple';
select 'my_parseurltuple', id, v.* from t lateral view outer my_parseurltuple(s, 'HOST', 'QUERY:q') v as a, b;
create temporary function my_inline as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFInline';
select 'my_inline', id, v.* from t lateral view outer my_inline(array(struct(id, map(g, x)), struct(0, map('z', 0.0D)))) v as a, b;
create temporary function my_stack as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFStack';
select 'my_stack', id, v.* from t lateral view outer my_stack(2, upper(g), n + 1, 'z', 1L) v as a, b;
create temporary function my_explode2 as 'org.apache.hadoop.hive.contrib.udtf.example.GenericUDTFExplode2';
select 'my_explode2', id, v.* from t lateral view outer my_explode2(array(day)) v as a, b;
select my_explode(map(g, id)) from t where id > 2;
select id, a, b from t lateral view my_explode(array(1, 2)) p as a lateral view my_explode(array(a, id)) q as b
where id = 3 and a > 1;
with c as (select id, g from t) select g, a from c lateral view my_explode(array(id)) p as a lateral view explode(array(a)) q as b where b < 3;

create temporary function my_sum as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFSum';
create temporary function my_average as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFAverage';
create temporary function my_count as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFCount';
create temporary function my_max as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFMax';
create temporary function my_min as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFMin';
create temporary function my_collectlist as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFCollectList';
create temporary function my_collectset as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFCollectSet';
create temporary function my_variance as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFVariance';
create temporary function my_correlation as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFCorrelation';
create temporary function my_percentileapprox as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFPercentileApprox';
create temporary function my_histogramnumeric as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFHistogramNumeric';
create temporary function my_percentile as 'org.apache.hadoop.hive.ql.udf.UDAFPercentile';
create temporary function my_exampleavg as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleAvg';
create temporary function my_examplemax as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleMax';
select g,
  my_sum(d),
  my_average(x),
  my_count(s),
  my_max(struct(ts, id)),
  my_min(s),
  my_collectlist(day),
  my_collectset(g),
  my_variance(id),
  my_correlation(id, d),
  my_percentileapprox(cast(id as double), array(0.25, 0.75)),
  my_histogramnumeric(id, 2),
  my_percentile(id, 0.5),
  my_exampleavg(x),
  my_examplemax(g)
from t group by g order by g;
select my_sum(n), my_count(s), my_collectlist(s), my_percentileapprox(x, 0.5), my_examplemax(g) from t where id < 0;
select my_hash(create_union(1, g, array(n))), my_size(array(create_union(0, id))) from t;
select my_count(distinct g), my_sum(distinct id % 2) from t;
select id, my_sum(id) over (order by id), my_count(s) over (order by id rows between 2 preceding and 1 preceding)
from t order by id;

create temporary function echo as 'probes.Probes$Echo';
select echo(id > 1), echo(cast(id as tinyint)), echo(cast(id as smallint)), echo(n), echo(cast(x as float)), echo(x),
  echo(d), echo(s), echo(cast(s as char(3))), echo(cast(s as varchar(6))), echo(cast(g as binary)), echo(day), echo(ts)
from t;
select echo(ts - timestamp '2000-01-01 00:00:00'), echo(interval '1-2' year to month), echo(x / 0), echo(null),
  echo(array(cast(g as varchar(3)))), echo(array(cast(g as char(3)))), echo(array(cast(id as tinyint))), echo(array(d)),
  echo(map(id, array(named_struct('d', d, 'day', day))))[1][0].day
from t;
create temporary function signature as 'probes.Probes$Signature';
select signature(id, cast(id as tinyint), 1.50, 'a', null, d, cast(g as varchar(3)), array(1, 2), map('k', id), concat('a', 'b'))
from t where id < 2;
create temporary function overloaded as 'probes.Probes$Overloaded';
select overloaded(), overloaded(id), overloaded(cast(id as float)), overloaded(g, id, 1), overloaded(id, 2)[0] from t;
create temporary function counter as 'probes.Probes$Counter';
select counter(), counter() from t;

create temporary function tally as 'probes.Probes$Tally';
select tally(g) from t;
select tally(g) as counted from t where id > 2;
select id, item from t lateral view outer tally(if(id = 2, 'skip', g)) v;
select item from t lateral view tally(g) v as item where id < 3;

select reflect('java.lang.Math', 'max', id, 2), java_method('java.lang.String', 'valueOf', id > 1),
  reflect('java.lang.Integer', 'parseInt', g), reflect2(s, 'length') + 1, reflect2(x, 'isNaN'),
  reflect('java.lang.Byte', 'toString', cast(id as tinyint))
from t;

create temporary function upper as 'org.apache.hadoop.hive.ql.udf.UDFReverse';
select upper('a built-in is hidden');
drop temporary function upper;
select upper('and is back');
