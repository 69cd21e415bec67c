//! Writes `flipko.h`. cbindgen gives all constants, then all types, then all functions; this sorts
//! them into topics, so that the header can be read as a manual.

use std::{collections::HashMap, fs};

use crate::support::root;

/// Each topic with its files in `ffi/src`. A struct must come before the topics that use it.
const TOPICS: [(&str, &[&str]); 16] = [
    ("Status and errors", &["status", "interrupt"]),
    ("Colours, symmetries and other small values", &["values"]),
    ("Random numbers", &["rng"]),
    ("Rules of Go", &["rules"]),
    ("The two exercises", &["exercise", "replay"]),
    ("Games", &["game", "go", "lists"]),
    ("Counting, and the end of a game", &["score", "verdict"]),
    ("Pictures and planes", &["picture", "features"]),
    ("Positions for search", &["position", "reversi", "policy", "view", "rollouts"]),
    ("Batches and forests", &["outputs", "batch", "forest"]),
    ("Tree search", &["search"]),
    ("Reading records", &["reader", "record", "node"]),
    ("Dead stones, and the end of a record", &["ending"]),
    ("Writing records", &["writer"]),
    ("Finding games", &["query", "finder"]),
    ("Training samples", &["sampler", "images"]),
];
const HANDLES: &str = "Handles";
/// The last topic, which is written in C.
const READERS: &str = "A position of Go, read inline";

const INCLUDES_END: &str = "#include <stdint.h>\n";
const OPEN_C: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif // __cplusplus\n";
const CLOSE_C: &str = "#ifdef __cplusplus\n}  // extern \"C\"";

pub fn fresh() -> String {
    let plain = cbindgen_header();
    let (opening, rest) = plain.split_once(INCLUDES_END).unwrap();
    let (body, closing) = rest.split_once(CLOSE_C).unwrap();
    let body = body.replace(OPEN_C, "");

    let topics = topic_of_each_name();
    let mut sections: HashMap<&str, Vec<String>> = HashMap::new();
    for item in body.split("\n\n").map(str::trim).filter(|item| !item.is_empty()) {
        let code = item.split_once("*/\n").unwrap_or_else(|| panic!("no comment on {item}")).1;
        let is_handle = code.starts_with("typedef struct") && !code.contains('{');
        let topic = if is_handle { HANDLES } else { topics[name_in(code)] };
        sections.entry(topic).or_default().push(with_short_comments(item));
    }

    let titles: Vec<_> = [HANDLES].into_iter().chain(TOPICS.map(|(title, _)| title)).collect();
    let mut text = format!("{opening}{INCLUDES_END}\n/* Contents\n *\n");
    for (number, title) in (1..).zip(titles.iter().chain(&[READERS])) {
        text += &format!(" * {number:2}. {title}\n");
    }
    text += &format!(" */\n\n{}\n{OPEN_C}", version_macros());
    for (number, title) in (1..).zip(&titles) {
        text += &format!("\n/* {:=<94} */\n", format!("==== {number}. {title} "));
        let mut follows_constant = false;
        for item in &sections[title] {
            let is_constant = item.contains("\n#define");
            if !(is_constant && follows_constant) {
                text += "\n";
            }
            text += item;
            text += "\n";
            follows_constant = is_constant;
        }
    }
    let readers = fs::read_to_string(root().join("ffi/readers.h")).unwrap();
    text +=
        &format!("\n/* {:=<94} */\n\n{readers}", format!("==== {}. {READERS} ", titles.len() + 1));
    format!("{text}\n{CLOSE_C}{closing}")
}

/// Every package of the workspace has the same version, this one too.
fn version_macros() -> String {
    format!(
        r#"/** The version of this header. flipko_version() gives that of the library. */
#define FLIPKO_VERSION "{}"
/** The first number of the version. */
#define FLIPKO_VERSION_MAJOR {}
/** The second. */
#define FLIPKO_VERSION_MINOR {}
/** The third. */
#define FLIPKO_VERSION_PATCH {}
/** The version as one number, for #if: 1.2.3 is 1002003. */
#define FLIPKO_VERSION_NUMBER \
  (FLIPKO_VERSION_MAJOR * 1000000 + FLIPKO_VERSION_MINOR * 1000 + FLIPKO_VERSION_PATCH)
"#,
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    )
}

fn cbindgen_header() -> String {
    let config = cbindgen::Config::from_file(root().join("ffi/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let mut bytes = Vec::new();
    builder.with_src(root().join("ffi/src/lib.rs")).generate().unwrap().write(&mut bytes);
    String::from_utf8(bytes).unwrap()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn topic_of_each_name() -> HashMap<String, &'static str> {
    let mut topics = HashMap::new();
    for (title, files) in TOPICS {
        for file in files {
            let source = fs::read_to_string(root().join(format!("ffi/src/{file}.rs"))).unwrap();
            for line in source.lines().filter(|line| line.starts_with("pub ")) {
                let is_keyword = |word: &&str| ["const", "fn", "struct", "type"].contains(word);
                let name = words(line).skip_while(|word| !is_keyword(word)).nth(1);
                topics.extend(name.map(|name| (name.to_owned(), title)));
            }
        }
    }
    topics
}

/// The name that a C declaration declares.
fn name_in(code: &str) -> &str {
    if code.starts_with("#define") {
        words(code).nth(1).unwrap()
    } else if code.starts_with("typedef") {
        words(code).find(|word| word.starts_with("flipko_")).unwrap()
    } else {
        words(code.split_once('(').unwrap().0).last().unwrap()
    }
}

/// `item` with each comment of one line on one line.
fn with_short_comments(item: &str) -> String {
    let all: Vec<_> = item.lines().collect();
    let mut lines = Vec::new();
    let mut rest = &all[..];
    while let [line, later @ ..] = rest {
        rest = later;
        if let [text, close, after @ ..] = later
            && line.trim() == "/**"
            && close.trim() == "*/"
        {
            lines.push(format!("{line}{} */", text.trim_start().trim_start_matches('*')));
            rest = after;
        } else {
            lines.push((*line).to_owned());
        }
    }
    lines.join("\n")
}
