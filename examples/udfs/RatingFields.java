package com.example;

import java.io.IOException;
import java.util.StringJoiner;
import org.codehaus.jackson.JsonNode;
import org.codehaus.jackson.map.ObjectMapper;

/** A UDF: a rating's JSON as tab-separated fields. Jackson comes with Hive. */
@SuppressWarnings("deprecation") // Hive 3 prefers GenericUDF, but most functions extend UDF
public class RatingFields extends org.apache.hadoop.hive.ql.exec.UDF {
  private static final ObjectMapper JSON = new ObjectMapper();

  public String evaluate(String rating) throws IOException {
    return evaluate(rating, "\t");
  }

  public String evaluate(String rating, String separator) throws IOException {
    if (rating == null) {
      return null;
    }
    JsonNode parsed = JSON.readTree(rating);
    StringJoiner fields = new StringJoiner(separator);
    for (String key : new String[] {"movie", "rate", "timeStamp", "uid"}) {
      fields.add(parsed.path(key).asText());
    }
    return fields.toString();
  }
}
