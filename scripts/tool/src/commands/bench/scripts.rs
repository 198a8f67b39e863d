//! What the scripts add to the work that they cannot avoid, by the clock.

use super::race::Times;
use crate::build::Builder;
use crate::text::about;
use crate::{bundle, manifest, report};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 11;

/// Makes a fresh copy of the workspace, with a problem of 100 trivial cases.
const SET_UP: &str = r#"
    mkdir problems samples samples/boj-15552
    cp -R "$1/Cargo.toml" "$1/scripts" "$1/shared" .
    cp -R "$1"/problems/boj-15552 "$1"/problems/boj-15685 problems
    cp -R "$1/samples/boj-15685" samples
    n=0
    while [ $((n += 1)) -le 100 ]; do
        printf '1\n%s 1\n' $n >samples/boj-15552/$n.in
        echo $((n + 1)) >samples/boj-15552/$n.out
    done"#;
const CHECK: &str = "scripts/check.sh 15685";
const EDIT_AND_CHECK: &str = "echo // >>problems/boj-15685/src/main.rs; scripts/check.sh 15685";
const COMPILE: &str = "rustc --edition 2018 -O target/submit/boj-15685.rs";
const CHECK_MANY: &str = "scripts/check.sh 15552";
const LOOP: &str = r#"for input in samples/boj-15552/*.in; do ./boj-15552 <"$input"; done"#;

pub fn measure(builder: &Builder) -> Result<(), String> {
    let copy = builder.scratch.folder()?;
    let time = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script, "sh"]).arg(&builder.workspace.root);
        let started = Instant::now();
        let output =
            shell.current_dir(&copy).stdout(Stdio::null()).output().map_err(about(&copy))?;
        match output.status.success() {
            true => Ok(started.elapsed().as_secs_f64()),
            false => Err(format!("`{script}` failed\n{}", String::from_utf8_lossy(&output.stderr))),
        }
    };
    time(SET_UP)?;
    let first = time(CHECK)?;
    time(&format!("{CHECK_MANY}; rustc --edition 2018 -O target/submit/boj-15552.rs"))?;
    let mut times: [Times; 5] = Default::default();
    for round in 1..=ROUNDS {
        report::progress(&format!("round {round} of {ROUNDS}"));
        for (times, script) in
            times.iter_mut().zip([CHECK_MANY, LOOP, CHECK, EDIT_AND_CHECK, COMPILE])
        {
            times.0.push(time(script)?);
        }
    }
    report::progress("");
    let [many, shell_loop, unchanged, edited, compile] = &times;
    report::line("\n| `check.sh` on | Time | Beside | Ratio |\n|---|--:|---|--:|");
    for (title, ours, yardstick, theirs) in [
        ("100 trivial cases", many, "a shell loop that only runs the binary", shell_loop),
        ("Dragon Curve, unchanged", unchanged, "`rustc -O` of its bundle", compile),
        ("Dragon Curve, edited", edited, "`rustc -O` of its bundle", compile),
    ] {
        report::line(&format!(
            "| {title} | {} | {yardstick} | {:.2}× |",
            ours.millis(),
            ours.over(theirs)
        ));
    }
    report::line(&format!("| Dragon Curve, in a fresh clone | {first:.0} s | | |"));

    report::line("\n| Bundling, without the compile | Time |\n|---|--:|");
    report::line(&format!("| Fast A+B | {} |", time_bundling(&copy)?.millis()));
    for modules in [50, 200, 800] {
        write_chain(&copy, modules).map_err(about(&copy))?;
        report::line(&format!(
            "| a library of {modules} modules, all reached | {} |",
            time_bundling(&copy)?.millis()
        ));
    }
    Ok(())
}

fn time_bundling(workspace: &Path) -> Result<Times, String> {
    let mut times = Times::default();
    for _ in 0..ROUNDS {
        let started = Instant::now();
        let packages = manifest::read(workspace, Path::new("problems/boj-15552"))?;
        let bundle = bundle::bundle(workspace, &packages, &packages.solution.root);
        times.0.push(started.elapsed().as_secs_f64());
        if !bundle.is_ok_and(|bundle| bundle.text.contains("pub struct Scanner")) {
            return Err("the bundle is not whole".into());
        }
    }
    Ok(times)
}

/// A library in which each module needs the next, and only the last has the `Scanner`.
fn write_chain(workspace: &Path, modules: usize) -> std::io::Result<()> {
    let folder = workspace.join("shared/src");
    let mut root = String::from("pub use self::T0 as Printer;\n");
    for index in 0..modules {
        let next = index + 1;
        let module = format!(
            "use crate::*;\n\n/// A link.\npub struct T{index}(pub T{next});\n\nimpl Clone for T{index} {{\n    \
             fn clone(&self) -> Self {{\n        Self(self.0.clone())\n    }}\n}}\n"
        );
        fs::write(folder.join(format!("m{index}.rs")), module)?;
        root += &format!("mod m{index};\npub use self::m{index}::*;\n");
    }
    root += &format!("mod last {{ pub struct Scanner; pub type T{modules} = u8; }}\npub use self::last::T{modules};\n");
    fs::write(folder.join("lib.rs"), root)
}
