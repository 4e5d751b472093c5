//! The grid: the board on screen.

use bevy::prelude::*;

use super::document::Document;

/// The document that is on screen. It is the only one that runs, is drawn and takes input. The
/// others wait in [`Tabs`](super::tabs::Tabs).
#[derive(Resource, Deref, DerefMut)]
pub struct Grid(pub Document);
