package gomoku.ui.console;

import java.util.Map;

/** Other words for what can be typed. All of them work in every language, so that a script means the same anywhere. */
final class Synonyms {
    private static final Map<String, String> ENGLISH = Map.of(
            "exit",
            "quit",
            "q",
            "quit",
            "?",
            "help",
            "takeback",
            "undo",
            "open",
            "load",
            "options",
            "option",
            "rules",
            "rule",
            "practice",
            "practise",
            "chat",
            "say");

    private static final Map<String, String> IN_CHINESE = Map.ofEntries(
            Map.entry("hint", "提示"),
            Map.entry("board", "棋盘"),
            Map.entry("moves", "棋谱"),
            Map.entry("undo", "悔棋"),
            Map.entry("redo", "撤销悔棋"),
            Map.entry("draw", "提和"),
            Map.entry("resign", "认输"),
            Map.entry("rematch", "再来一局"),
            Map.entry("pause", "暂停"),
            Map.entry("continue", "继续"),
            Map.entry("new", "新局"),
            Map.entry("opponent", "对手"),
            Map.entry("option", "选项"),
            Map.entry("book", "谱库"),
            Map.entry("practise", "练开局"),
            Map.entry("rule", "规则"),
            Map.entry("explain", "说明"),
            Map.entry("take-backs", "悔棋次数"),
            Map.entry("sound", "声音"),
            Map.entry("coach", "教练"),
            Map.entry("progress", "战绩"),
            Map.entry("language", "语言"),
            Map.entry("plugins", "插件"),
            Map.entry("save", "保存"),
            Map.entry("load", "打开"),
            Map.entry("versions", "旧版本"),
            Map.entry("restore", "恢复"),
            Map.entry("games", "对局列表"),
            Map.entry("resume", "续局"),
            Map.entry("help", "帮助"),
            Map.entry("quit", "退出"),
            Map.entry("say", "聊天"),
            Map.entry("claim", "判胜"),
            Map.entry("pass", "停一手"),
            Map.entry("swap", "交换"),
            Map.entry("stay", "不交换"),
            Map.entry("black", "执黑"),
            Map.entry("white", "执白"));

    private Synonyms() {}

    /** The word as the commands and actions spell it. */
    static String usual(String word) {
        return IN_CHINESE.entrySet().stream()
                .filter(pair -> pair.getValue().equals(word))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(ENGLISH.getOrDefault(word, word));
    }

    /** The Chinese word for a command; empty text if it has none. */
    static String inChinese(String word) {
        return IN_CHINESE.getOrDefault(word, "");
    }
}
