//! What `new.sh` and `sample.sh` say.

use super::{complain, count, line};
use crate::error::shown;
use crate::problem::header::MB;
use crate::problem::import::{Description, Imported, Kind};
use crate::problem::workspace::Workspace;
use std::net::SocketAddr;
use std::path::PathBuf;

pub fn listening(address: SocketAddr) {
    line(&format!(
        "listening on {address}: press the extension's + on a problem or a \
        contest, and Ctrl-C to stop"
    ));
}

pub fn refused(reason: &str) {
    complain(&format!("refused a request: {reason}"));
}

pub fn stale_lock() {
    complain("warning: Cargo.lock is not updated; `cargo check` tells why");
}

pub fn done(
    workspace: &Workspace,
    problem: &Description,
    Imported { paths, is_new, added }: &Imported,
) {
    let (name, folder) = (&paths.name, shown(&workspace.root.join(&paths.folder)));
    let limits = problem.millis.map(|it| format!("{} s", it / 1e3)).into_iter();
    let limits: Vec<String> =
        limits.chain(problem.bytes.map(|it| format!("{} MB", it / MB as f64))).collect();
    let (limits, samples) = (limits.join(", "), count(*added, "sample"));
    line(&match (is_new, limits.is_empty()) {
        (true, true) if *added == 0 => format!("made {folder}/src/main.rs"),
        (true, true) => format!("made {folder}/src/main.rs: {samples}"),
        (true, false) => format!("made {folder}/src/main.rs: {limits}, {samples}"),
        (false, true) => format!("{folder} is left as it is; added {samples}"),
        (false, false) => {
            format!("{folder} is left as it is (the judge says {limits}); added {samples}")
        }
    });
    for kind in &problem.kinds {
        line(&match kind {
            Kind::SpecialJudge => format!(
                "  special judge: state a `Tolerance: 1e-9` \
                in the header, or add {folder}/checker.rs"
            ),
            Kind::Interactive => format!(
                "  interactive: its samples are transcripts, and were not saved; add \
                    {folder}/interactor.rs, and a case for it as {}/1.in",
                shown(&paths.samples)
            ),
            Kind::TwoSteps | Kind::Function => format!(
                "  {}: check.sh cannot judge this kind, so no sample was saved; \
                    scripts/bundle.sh {name} makes the file",
                if *kind == Kind::TwoSteps { "two steps" } else { "function to implement" }
            ),
            Kind::PartialScore => format!(
                "  partial scores: a pass here is all or \
                nothing; {folder}/checker.rs can accept less"
            ),
            Kind::NamedFiles => "  the judge uses named files, but check.sh uses \
                stdin and stdout"
                .into(),
        });
    }
    match (*is_new, *added, problem.kinds.is_empty()) {
        (true, 0, true) => {
            line(&format!("next: scripts/sample.sh {name}, then scripts/check.sh {name} --copy"))
        }
        (true, 1.., _) => line(&format!("next: solve it, then scripts/check.sh {name} --copy")),
        _ => {}
    }
}

pub fn ask_for(what: &str) {
    line(&format!("Paste the {what}, then press Ctrl-D:"));
}

pub fn saved([input, output]: &[PathBuf; 2]) {
    line(&format!("saved {} and {}", shown(input), shown(output)));
}
