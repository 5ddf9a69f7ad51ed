package dev.millrace.launcher.differential;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages the text of a pipeline a token at a time, so that much of it still parses. */
record Mutator(Dice dice) {
  private static final Pattern TOKEN = Pattern.compile("\\w+|'[^']*'|\\s+|[=!<>]=|\\.\\.|.");
  private static final Pattern OWN_NAME = Pattern.compile("(c|t|step|out)\\d+|two|word");

  private static final List<String> STRAYS =
      List.of(
          "|",
          "(",
          ")",
          ",",
          ".",
          "..",
          "=",
          "*",
          "-",
          "$",
          "`",
          "'",
          "\"",
          "#",
          "\\",
          "\0",
          "\uD800",
          "😀",
          "per",
          "by",
          "on",
          "as",
          "not",
          "null",
          "distinct",
          "where",
          "rollup",
          "using",
          "let",
          "from",
          "join",
          "write",
          "case",
          "end",
          "with ties");

  private static final List<String> NUMBERS =
      List.of(
          "0",
          "-1",
          "38",
          "39",
          "2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "9223372036854775808",
          "0.1",
          "1e308",
          "1e999",
          "0." + "1".repeat(38),
          "9".repeat(38),
          "null",
          "$two");

  private static final List<String> STRINGS =
      List.of(
          "''",
          "'('",
          "'$9'",
          "'*/'",
          "'$L'",
          "r'\\u000a'",
          "'\\n\\u0000'",
          "'day'",
          "'{@code'",
          "'😀\\\\'",
          "null",
          "$word");

  /** Names that generated code, the runtime or Java itself has a use for. */
  private static final List<String> NAMES =
      Splitter.on(' ')
          .splitToList(
              "class int new this Object String Override Exception Iterable List Path Row row rows key Key"
                  + " context Context task sides map reduce setup run jobs job input output Input Output"
                  + " parameter result e value size copy columns toString getClass wait Strings Casts Times"
                  + " Value LongValue ColumnType Folds Mapper NullWritable java dev org pipeline ONE _ 1st"
                  + " 金额 */ $L \\u000a a-b A_B aB");

  String mutate(String text) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    if (dice.chance(0.4)) {
      rename(tokens);
    } else {
      for (int count = dice.between(1, 2); count > 0; count--) {
        damage(tokens);
      }
    }
    return String.join("", tokens);
  }

  private void rename(List<String> tokens) {
    List<String> own = tokens.stream().filter(OWN_NAME.asMatchPredicate()).distinct().toList();
    Iterator<String> names = dice.some(NAMES, NAMES.size()).iterator();
    for (String old : dice.some(own, NAMES.size())) {
      Collections.replaceAll(tokens, old, "`" + names.next() + "`");
    }
  }

  private void damage(List<String> tokens) {
    int at = position(tokens);
    switch (dice.between(0, 9)) {
      case 0 -> tokens.remove(at);
      case 1 -> tokens.add(at, dice.pick(STRAYS) + " ");
      case 2 -> Collections.swap(tokens, at, position(tokens));
      case 3 -> tokens.subList(at, Math.min(tokens.size() - 1, at + dice.between(1, 12))).clear();
      default -> tokens.set(at, similar(tokens.get(at), tokens));
    }
  }

  /** The position of a token that is not white space, seldom among the opening declarations. */
  private int position(List<String> tokens) {
    int first = dice.chance(0.1) ? 0 : Math.max(0, tokens.indexOf("from"));
    int at = dice.between(first, tokens.size() - 1);
    return tokens.get(at).isBlank() && at > 0 ? at - 1 : at;
  }

  private String similar(String token, List<String> tokens) {
    if (Character.isDigit(token.charAt(0))) {
      return dice.pick(NUMBERS);
    } else if (token.startsWith("'")) {
      return dice.pick(STRINGS);
    }
    boolean isName = OWN_NAME.matcher(token).matches();
    return isName && dice.chance(0.3)
        ? dice.pick(dice.chance(0.5) ? NUMBERS : STRINGS)
        : dice.pick(tokens.stream().filter(t -> OWN_NAME.matcher(t).matches() == isName).toList());
  }
}
