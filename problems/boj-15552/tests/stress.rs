use harness::Random;

harness::stress!(generate, reference);

fn generate(random: &mut Random) -> String {
    let mut lines = random.size(1..=1_000_000);
    // This reference is fast enough for the largest input too.
    if random.one_in(1000) {
        lines = 1_000_000;
    }
    let mut input = format!("{}\n", lines);
    for _ in 0..lines {
        input += &format!("{} {}\n", random.range(1..=1000), random.range(1..=1000));
    }
    input
}

fn reference(input: &str) -> String {
    let mut output = String::new();
    for line in input.lines().skip(1) {
        let sum: u32 = line.split(' ').map(|n| n.parse::<u32>().unwrap()).sum();
        output += &format!("{}\n", sum);
    }
    output
}
