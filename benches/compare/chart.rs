//! The ratios as a bar chart.

/// A row's title, and the ratio on each path.
pub type Bars = (&'static str, Vec<(&'static str, f64)>);

const LEFT: f64 = 220.0;

/// The scale is logarithmic, and bars start at 1, where flipko and the peer are level.
fn x(ratio: f64) -> f64 {
    LEFT + 62.0 * (ratio.max(0.25).log2() + 2.0)
}

pub fn svg(rows: &[Bars]) -> String {
    let bottom = 56 + 48 * rows.len();
    let text = |x: f64, y: usize, anchor: &str, text: &str| {
        format!(r#"<text x="{x:.0}" y="{y}" text-anchor="{anchor}">{text}</text>"#)
    };
    let color = |path| match path {
        "portable" => "#b4bcc6",
        "avx2" => "#5b9bd5",
        _ => "#1c4a7e",
    };
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="780" height="{}" font-family="Helvetica, Arial, sans-serif" font-size="12">"#,
            bottom + 28
        ),
        r##"<rect width="100%" height="100%" fill="#fff"/>"##.to_owned(),
        text(12.0, 28, "start", "flipko's speed as a multiple of the fastest peer's"),
    ];
    let paths = rows.first().into_iter().flat_map(|(_, bars)| bars).map(|&(path, _)| path);
    for (path, left) in paths.zip([500.0, 590.0, 660.0]) {
        parts.push(format!(
            r#"<rect x="{left}" y="18" width="12" height="12" fill="{}"/>"#,
            color(path)
        ));
        parts.push(text(left + 17.0, 28, "start", path));
    }
    for ratio in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0] {
        let stroke = if ratio == 1.0 { "#333" } else { "#e2e2e2" };
        parts.push(format!(r#"<path d="M{} 46V{bottom}" stroke="{stroke}"/>"#, x(ratio)));
        parts.push(text(x(ratio), bottom + 16, "middle", &format!("{ratio}x")));
    }
    for ((title, bars), top) in rows.iter().zip((54..).step_by(48)) {
        parts.push(text(LEFT - 10.0, top + 23, "end", title));
        for (&(path, ratio), y) in bars.iter().zip((top..).step_by(13)) {
            let (start, end) = (x(ratio.min(1.0)), x(ratio.max(1.0)));
            parts.push(format!(
                r#"<rect x="{start:.0}" y="{y}" width="{:.0}" height="11" fill="{}"/>"#,
                end - start,
                color(path)
            ));
            parts.push(text(end + 5.0, y + 10, "start", &format!("{ratio:.1}")));
        }
    }
    parts.join("\n") + "\n</svg>\n"
}
