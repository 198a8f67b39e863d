use harness::Random;

harness::stress!(generate, reference);

fn generate(random: &mut Random) -> String {
    format!("{}\n", random.range(2..=100))
}

fn reference(input: &str) -> String {
    format!("{} 1\n", input.trim().parse::<u32>().unwrap() - 1)
}
