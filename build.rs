//! Watches the assets, and gives the program its icon and manifest on Windows.

use std::{env, fs, io};

use embedinator::{Icon, ResourceBuilder};

/// Explorer shows the icon with the lowest number.
const ICON_ID: u16 = 1;

fn main() -> io::Result<()> {
    // The assets are embedded, so a file added there must trigger a rebuild.
    println!("cargo::rerun-if-changed=assets");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let icon = Icon::from_png_bytes(fs::read("assets/windows/icon.png")?);
        ResourceBuilder::from_env()
            .add_string("ProductName", "Glidery")
            // The Task Manager shows this as the program's name.
            .add_string("FileDescription", "Glidery")
            .add_icon(ICON_ID, icon)
            .add_manifest(fs::read_to_string("assets/windows/glidery.manifest")?)
            .finish();
    }
    Ok(())
}
