use harness::Random;
use std::collections::HashSet;

harness::stress!(generate, reference);

type Point = (i32, i32);

/// The points of a curve, by turning it about its end as the statement says.
fn curve((x, y): Point, d: usize, generation: u32) -> Vec<Point> {
    let mut points = vec![(x, y), [(x + 1, y), (x, y - 1), (x - 1, y), (x, y + 1)][d]];
    for _ in 0..generation {
        let (end_x, end_y) = points.pop().unwrap();
        let clockwise = |&(x, y): &Point| (end_x - (y - end_y), end_y + (x - end_x));
        let copy: Vec<Point> = points.iter().rev().map(clockwise).collect();
        points.push((end_x, end_y));
        points.extend(copy);
    }
    points
}

fn generate(random: &mut Random) -> String {
    let mut curves = random.size(1..=20);
    // This reference is fast enough for the largest input too.
    if random.one_in(10) {
        curves = 20;
    }
    let mut input = format!("{}\n", curves);
    for _ in 0..curves {
        let (d, generation) = (random.pick(&[0, 1, 2, 3]), random.range(0..=10));
        // The start is wherever the whole curve fits.
        let (xs, ys): (Vec<i32>, Vec<i32>) = curve((0, 0), d, generation).into_iter().unzip();
        let room = |along: &[i32]| -along.iter().min().unwrap()..=100 - along.iter().max().unwrap();
        let (x, y) = (random.range(room(&xs)), random.range(room(&ys)));
        input += &format!("{} {} {} {}\n", x, y, d, generation);
    }
    input
}

fn reference(input: &str) -> String {
    let mut drawn: HashSet<Point> = HashSet::new();
    for line in input.lines().skip(1) {
        let n: Vec<i32> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        drawn.extend(curve((n[0], n[1]), n[2] as usize, n[3] as u32));
    }
    let is_top_left_corner = |&&(x, y): &&Point| {
        let others = [(x + 1, y), (x, y + 1), (x + 1, y + 1)];
        others.iter().all(|corner| drawn.contains(corner))
    };
    format!("{}\n", drawn.iter().filter(is_top_left_corner).count())
}
