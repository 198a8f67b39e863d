//! A fault of the machine is not one of the solution.
#![cfg(target_os = "linux")]

use crate::fixture::{Fixture, Ran};
use std::process::Command;
use std::thread;

fn after_shell(fixture: &Fixture, set_up: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("{set_up}; exec \"$0\" \"$PWD\" check"),
        env!("CARGO_BIN_EXE_tool"),
    ]);
    shell.current_dir(&fixture.root);
    shell
}

#[test]
fn a_cap_on_the_stack_is_named() {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() { std::hint::black_box(&mut [0u8; 20 << 20]); }");
    fixture.sample("p/1", "x", "");
    fixture.run("check").gives(0, &[]);
    Ran::of(&mut after_shell(&fixture, "ulimit -s 10240"))
        .gives(1, &["RE ", "caps the stack at 10 MB"]);
}

/// Makes the kernel answer one system call of this process with `action`.
#[cfg(target_arch = "x86_64")]
pub fn filter(call: u32, action: u32) -> std::io::Result<()> {
    #[repr(C)]
    struct Step(u16, u8, u8, u32);
    #[repr(C)]
    struct Filter(u16, *const Step);
    extern "C" {
        fn prctl(option: i32, ...) -> i32;
    }
    // Load the call's number; for that call give the action, and allow the rest.
    let steps = [
        Step(0x20, 0, 0, 0),
        Step(0x15, 0, 1, call),
        Step(6, 0, 0, action),
        Step(6, 0, 0, 0x7fff_0000),
    ];
    // SAFETY: these are PR_SET_NO_NEW_PRIVS and PR_SET_SECCOMP, with the layouts of `sock_fprog`.
    assert!(unsafe {
        prctl(38, 1u64, 0u64, 0u64, 0u64) == 0 && prctl(22, 2u64, &Filter(4, steps.as_ptr())) == 0
    });
    Ok(())
}

/// WSL 1 has no timer of processor time, and a stack of at most 8 MB.
#[test]
#[cfg(target_arch = "x86_64")]
fn cases_are_judged_where_setitimer_is_refused() {
    use std::os::unix::process::CommandExt;
    extern "C" {
        fn setitimer(which: i32, new: *const [i64; 4], old: usize) -> i32;
    }
    let (call, invalid) = (38, 0x5_0016);
    let refuse = move || {
        filter(call, invalid)?;
        // SAFETY: it reads four numbers.
        assert_eq!(unsafe { setitimer(2, &[0; 4], 0) }, -1);
        Ok(())
    };
    let fixture = Fixture::bare();
    fixture.problem("p", "//! Time limit: 0.2 s\nfn main() { let n = std::io::stdin().lines().count(); while std::hint::black_box(n) > 1 {} }");
    fixture.sample("p/1", "x", "");
    fixture.sample("p/2", "x\ny", "");
    let mut check = after_shell(&fixture, "ulimit -s 8192");
    // SAFETY: the closure makes only system calls.
    Ran::of(unsafe { check.pre_exec(refuse) }).gives(1, &["AC  1", "TLE 2", "CPU time"]);
}

#[test]
fn a_disk_that_takes_nothing_is_the_cause_and_no_verdict() {
    let fixture = Fixture::bare();
    fixture.problem("p", r#"fn main() { println!("{}", "x".repeat(50_000)) }"#);
    fixture.sample("p/1", "x", "");
    fixture.script("full", "[ \"$1\" != -vV ] || exec rustc -vV; echo 'error: No space left on device (os error 28)' >&2; exit 1");
    fixture.run("check --rustc ./full").gives(2, &["No space left"]).lacks("CE");
    // Files cannot grow past 1 MB here, so the compile fails.
    let small = "trap '' XFSZ; ulimit -f 2048";
    fixture.edit(
        "problems/p/src/main.rs",
        "\"x\".repeat(50_000)",
        "std::hint::black_box(&[1u8; 3 << 20])[0]",
    );
    Ran::of(&mut after_shell(&fixture, small)).gives(2, &["too large"]).lacks("CE");
    std::fs::remove_dir_all(fixture.root.join("target")).unwrap();
    fixture.write("target", "");
    fixture.run("check").gives(2, &["target/run"]);
}

/// Gives way to any other work, and then needs 60 ms of the processor in a second thread.
const MEEK: &str = r#"//! Time limit: 0.2 s
extern "C" { fn nice(by: i32) -> i32; fn clock() -> i64; }
fn main() {
    // Where Linux shares the processor by session, the session must give way too.
    let _ = std::fs::write("/proc/self/autogroup", "19");
    unsafe { nice(19) };
    std::thread::spawn(|| while unsafe { clock() } < 60_000 {}).join().unwrap();
    println!("done");
}"#;

#[test]
fn time_in_the_queue_of_a_busy_machine_is_not_the_solutions() {
    extern "C" {
        fn sched_getcpu() -> i32;
        fn sched_setaffinity(thread: i32, bytes: usize, mask: *const [u64; 64]) -> i32;
    }
    let fixture = Fixture::bare();
    for name in ["plain", "talk"] {
        fixture.problem(name, MEEK);
        fixture.sample(&format!("{name}/1"), "x", "done");
    }
    let listener = "fn main() { assert_eq!(std::io::stdin().lines().count(), 1) }";
    fixture.write("problems/talk/interactor.rs", listener);
    fixture.run("check").gives(0, &[]);
    let crowded = || {
        // SAFETY: the mask has 512 bytes.
        unsafe {
            let (processor, mut mask) = (sched_getcpu() as usize, [0; 64]);
            mask[processor / 64] = 1 << (processor % 64);
            assert_eq!(sched_setaffinity(0, 512, &mask), 0);
        }
        thread::scope(|scope| {
            let check = scope.spawn(|| fixture.run("check"));
            while !check.is_finished() {}
            check.join().unwrap()
        })
    };
    thread::scope(|scope| scope.spawn(crowded).join().unwrap()).gives(0, &["2 of 2 problems"]);
}
