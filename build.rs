//! The assets are embedded, so a file added there must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
