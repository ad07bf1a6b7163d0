//! A route comes back in the file's own symbols and layout.

use crate::{opened, route};

#[test]
fn routes_are_drawn_into_the_text() {
    for (text, wanted) in [
        ("Title\r\n*****\r\n*s e*\r\n*****\r\n", "*****\n*soe*\n*****\n"),
        (" # S . #\n # # . G", " # S * #\n # # * G\n"),
        ("####\n\x20\x20\x20#\n##\n####", "####\n***#\n##**\n####\n"),
        ("10;200\n30;40", " *;200\n *; *\n"),
        ("m = [[5, 9],\n     [2, 3]]", "m = [[*, 9],\n     [*, *]]\n"),
        ("#,#,#\nS,,G\n#,#,#", "#,#,#\nS,*,G\n#,#,#\n"),
        ("🐭⬜🧀\n⬛⬛⬛", "🐭🟡🧀\n⬛⬛⬛\n"),
        (
            "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+",
            "+---+---+\n| S * * |\n+---+ * +\n| G * * |\n+---+---+\n",
        ),
    ] {
        let reading = opened(text);
        assert_eq!(reading.marked(&route(&reading).unwrap().nodes), wanted);
        assert!(wanted.contains(reading.route_symbol()) && !text.contains(reading.route_symbol()));
    }
}
