//! Slants the ground and the texture under a hexagonal rule, to match the rows of hexagons.
//!
//! Both are laid out as if cells were squares, as children of one entity. A `Transform` can't slant
//! anything by itself, but a turn, a stretch and another turn can. The children make the first
//! turn, which lays a cell's rising diagonal along the x axis. The parent stretches that diagonal,
//! shortens the other, and turns the rows level again:
//!
//! ```text
//!   +---+        /\                       +---+
//!   |   |  ->   <  >   ->   <====>  ->   /   /
//!   +---+        \/                     +---+
//! ```

use std::f32::consts::{FRAC_PI_4, FRAC_PI_6};

use bevy::prelude::*;

use super::scene::Scene;
use super::{camera, texture};
use crate::picture::Lattice;

/// Marks the parent of the ground and the texture.
#[derive(Component)]
pub(super) struct Slant;

pub(super) fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands
        .spawn((Slant, Transform::IDENTITY, Visibility::Visible))
        .with_child(camera::ground())
        .with_child(texture::density_map(&mut images));
}

pub(super) fn follow_lattice(scene: Res<Scene>, mut parent: Single<&mut Transform, With<Slant>>) {
    parent.set_if_neq(parent_transform(scene.lattice));
}

fn parent_transform(lattice: Lattice) -> Transform {
    match lattice {
        Lattice::Square => Transform::IDENTITY,
        Lattice::Hexagonal => {
            // The diagonals of a square are both √2 long. Those of the rhombus are √3 and 1.
            let stretch = Vec3::new(1.5f32.sqrt(), 0.5f32.sqrt(), 1.0);
            Transform::from_rotation(Quat::from_rotation_z(FRAC_PI_6)).with_scale(stretch)
        }
    }
}

/// The transform for a child that would have `upright` if cells were squares.
pub(super) fn child_transform(lattice: Lattice, upright: Transform) -> Transform {
    match lattice {
        Lattice::Square => upright,
        Lattice::Hexagonal => {
            Transform::from_rotation(Quat::from_rotation_z(-FRAC_PI_4)).mul_transform(upright)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_is_slanted_as_the_lattice_is() {
        let upright = Transform::from_xyz(5.0, -2.0, -1.0).with_scale(Vec3::new(10.0, 4.0, 1.0));
        for lattice in [Lattice::Square, Lattice::Hexagonal] {
            let parent = GlobalTransform::from(parent_transform(lattice));
            let child = parent.mul_transform(child_transform(lattice, upright));
            for (corner, cells) in [([0.5, 0.5], [10.0, 0.0]), ([-0.5, -0.5], [0.0, 4.0])] {
                let [x, y] = lattice.picture_from_cells(cells);
                let drawn = child.transform_point(Vec2::from_array(corner).extend(0.0));
                assert!(drawn.distance(Vec3::new(x as f32, -y as f32, -1.0)) < 1e-4);
            }
        }
    }
}
