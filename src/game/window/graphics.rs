//! Chooses what draws the game.
//!
//! Left alone, Bevy would take software Vulkan as readily as a card's OpenGL. Nor does it tell wgpu
//! which display the window is on, and without that OpenGL can't draw to one.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Features, Instance,
    InstanceDescriptor, InstanceFlags, Limits, RequestAdapterOptions,
};
use winit::event_loop::OwnedDisplayHandle;

use super::failure;
use crate::text::msg;

/// The order of preference. Each is asked by itself, so that one that fails to start hides no other.
const FAMILIES: [Backends; 4] = [
    Backends::VULKAN,
    Backends::METAL,
    Backends::DX12,
    Backends::GL,
];
/// Parts of the names of software renderers that wgpu takes for cards under OpenGL.
const SOFTWARE_NAMES: [&str; 2] = ["softpipe", "Microsoft Basic Render Driver"];

/// Stands in for Bevy's `RenderPlugin`, which it adds once the display is known.
pub fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    // These follow `WGPU_BACKEND` and `WGPU_POWER_PREF`.
    let settings = WgpuSettings::default();
    let allowed = settings.backends.unwrap_or(Backends::all());
    let candidates = FAMILIES
        .into_iter()
        .filter_map(|family| Candidate::find(family & allowed, &settings, &display));
    let Some(renderer) = start_best(candidates, Candidate::is_software, Candidate::start) else {
        failure::exit(&msg!("no-graphics"));
    };
    app.add_plugins(renderer);
}

/// Starts the first candidate that is hardware and works, or else the first that works. Looking for one
/// loads its drivers, so none is looked for that isn't needed.
fn start_best<C, R>(
    candidates: impl Iterator<Item = C>,
    is_software: impl Fn(&C) -> bool,
    start: impl Fn(C) -> Option<R>,
) -> Option<R> {
    let mut software = Vec::new();
    for candidate in candidates {
        if is_software(&candidate) {
            software.push(candidate);
        } else if let Some(started) = start(candidate) {
            return Some(started);
        }
    }
    software.into_iter().find_map(start)
}

/// The best adapter of one family of backends.
struct Candidate {
    instance: Instance,
    adapter: Adapter,
}

impl Candidate {
    fn find(
        backends: Backends,
        settings: &WgpuSettings,
        display: &OwnedDisplayHandle,
    ) -> Option<Self> {
        if backends.is_empty() {
            return None;
        }
        let mut descriptor = InstanceDescriptor::new_without_display_handle_from_env();
        descriptor.backends = backends;
        descriptor.flags = settings.instance_flags;
        descriptor.backend_options.dx12.shader_compiler = settings.dx12_shader_compiler.clone();
        if backends == Backends::GL {
            descriptor.display = Some(Box::new(display.clone()));
            // It is done by compute shaders, and the game makes no such calls.
            descriptor.flags -= InstanceFlags::VALIDATION_INDIRECT_CALL;
        }
        let instance = Instance::new(descriptor);
        let options = RequestAdapterOptions {
            power_preference: settings.power_preference,
            ..default()
        };
        let adapter = block_on(instance.request_adapter(&options)).ok()?;
        Some(Self { instance, adapter })
    }

    fn is_software(&self) -> bool {
        let info = self.adapter.get_info();
        info.device_type == DeviceType::Cpu
            || SOFTWARE_NAMES.iter().any(|&name| info.name.contains(name))
    }

    fn start(self) -> Option<RenderPlugin> {
        let Self { instance, adapter } = self;
        let info = adapter.get_info();
        let is_open_gl = info.backend == Backend::Gl;
        let descriptor = if is_open_gl {
            modest_device(&adapter)
        } else {
            full_device(&adapter)
        };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
        let render_creation = RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(info)),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        );
        Some(RenderPlugin {
            render_creation,
            // Threads take turns with OpenGL's one context, and wgpu panics in one that is kept
            // waiting while another compiles a shader slowly.
            synchronous_pipeline_compilation: is_open_gl,
            ..default()
        })
    }
}

/// All that the adapter has, but for what is experimental or slow on a card with its own memory.
fn full_device(adapter: &Adapter) -> DeviceDescriptor<'static> {
    let mut features = adapter.features();
    features.remove(Features::all_experimental_mask());
    features.remove(Features::MAPPABLE_PRIMARY_BUFFERS);
    DeviceDescriptor {
        required_features: features,
        required_limits: adapter.limits(),
        ..default()
    }
}

/// What OpenGL 3.3 and OpenGL ES 3.0 have. Asking every driver for no more keeps Bevy away from compute
/// shaders and storage buffers, which old ones have in part or not at all.
fn modest_device(adapter: &Adapter) -> DeviceDescriptor<'static> {
    let limits = Limits::downlevel_webgl2_defaults()
        .using_resolution(adapter.limits())
        .or_worse_values_from(&adapter.limits());
    DeviceDescriptor {
        required_features: adapter.features() & Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES,
        required_limits: limits,
        ..default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
        start_best(
            names.into_iter(),
            |name| name.contains("software"),
            |name| (!name.contains("broken")).then_some(name),
        )
    }

    #[test]
    fn hardware_comes_before_software() {
        assert_eq!(choose(["software Vulkan", "OpenGL"]), Some("OpenGL"));
        let both = ["software Vulkan", "software OpenGL"];
        assert_eq!(choose(both), Some("software Vulkan"));
    }

    #[test]
    fn an_adapter_that_fails_to_start_gives_way() {
        assert_eq!(choose(["broken Vulkan", "software"]), Some("software"));
        assert_eq!(choose(["software", "broken OpenGL"]), Some("software"));
        assert_eq!(choose(["broken Vulkan", "broken software"]), None);
    }

    #[test]
    fn nothing_is_looked_for_after_hardware_that_works() {
        let mut names = ["Vulkan", "OpenGL"].into_iter();
        assert_eq!(choose(&mut names), Some("Vulkan"));
        assert_eq!(names.next(), Some("OpenGL"));
    }
}
