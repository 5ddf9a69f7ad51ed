package dev.millrace.dsl.function;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Functions of SQL dialects that have another spelling here. */
final class ForeignFunctions {
  private static final String NOW = "a parameter: a run never reads the clock";

  /** The form to use, by the names that it replaces. */
  private static final Map<String, String> FORMS =
      ImmutableMap.<String, String>builder()
          .put("nvl ifnull isnull", "coalesce(a, b)")
          .put("iif iff", "if(condition, a, b)")
          .put("substr left right mid", "substring(s, from, length)")
          .put("len char_length", "length(s)")
          .put("instr locate position", "strpos(s, part)")
          .put("lcase", "lower(s)")
          .put("ucase", "upper(s)")
          .put("concat_ws", "concat(a, separator, b)")
          .put("regexp_matches", "regexp_like(s, regex)")
          .put("get_json_object json_extract", "json_get(s, \"$.a\")")
          .put("ceiling", "ceil(x)")
          .put("power", "pow(x, y)")
          .put("log", "ln(x)")
          .put("mod", "a % b")
          .put("datediff", "date_diff(from, to, \"day\")")
          .put("dateadd date_sub add_months", "date_add(d, n, \"day\")")
          .put("date to_date", "cast(x as date), or parse_date(s, pattern)")
          .put("strptime to_timestamp", "parse_timestamp(s, pattern)")
          .put("date_format strftime to_char", "format_time(d, pattern)")
          .put("from_unixtime", "from_unix(n, \"second\")")
          .put("unix_timestamp", "to_unix(t, \"second\")")
          .put("extract date_part", "year(d), month(d) or day(d)")
          .put("now current_date current_timestamp", NOW)
          .put("rand random", "hash(key): every run gives the same rows")
          .put("mean average", "avg(x)")
          .put("count_if", "count(where condition)")
          .put("count_distinct approx_count_distinct", "count(distinct x)")
          .put("stddev_samp stdev", "stddev(x)")
          .put("var_samp", "variance(x)")
          .put("arg_min", "min_by(value, key)")
          .put("arg_max", "max_by(value, key)")
          .put("group_concat listagg collect_list", "string_agg(s, separator)")
          .put("quantile percentile_cont percentile_approx", "percentile(x, 0.95)")
          .put("first", "first_value(x) in a window, or min_by(value, key)")
          .put("last", "last_value(x) in a window, or max_by(value, key)")
          .buildOrThrow();

  private ForeignFunctions() {}

  static Optional<String> replacement(String name) {
    return FORMS.entrySet().stream()
        .filter(form -> List.of(form.getKey().split(" ", -1)).contains(name))
        .map(Map.Entry::getValue)
        .findAny();
  }
}
