package com.acme;

public final class Text {
  private Text() {}

  public static String initial(String name) {
    return name.substring(0, 1);
  }
}
