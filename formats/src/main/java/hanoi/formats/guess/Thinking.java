package hanoi.formats.guess;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts away what a model has only thought, by the tags that models put around it. */
final class Thinking {
  private static final Pattern TAG =
      Pattern.compile(
          """
          (?= [<\\[a] [a-zA-Z/|] )          # how every tag begins, which is quick to rule out
          (?i: (?<thoughtBegins>
                   <think(?:ing)?> | \\[think] | <\\|channel\\|>analysis
                 | \\A (?-i: analysis (?![a-z\\x20:]) ) )   # a channel that has lost its marks
             | (?<thoughtEnds>
                   </think(?:ing)?> | \\[/think] | assistantfinal
                 | <\\|channel\\|>final (?: <\\|message\\|> )? )
             | (?<answerBegins> <answer> )
             | (?<answerEnds> </answer> ) )
          """,
          Pattern.COMMENTS);

  private Thinking() {}

  /** What follows the last thought, within the last answer tag if there is one. */
  static Span outside(Span reply) {
    int start = 0;
    int end = reply.end();
    boolean thinking = false;
    for (Matcher tag = reply.matcher(TAG); tag.find(); ) {
      if (tag.group("thoughtEnds") != null || (!thinking && tag.group("answerBegins") != null)) {
        thinking = false;
        start = tag.end();
        end = reply.end();
      } else {
        thinking = thinking || tag.group("thoughtBegins") != null;
        end = Math.min(end, tag.start());
      }
    }
    return reply.cut(start, end);
  }
}
