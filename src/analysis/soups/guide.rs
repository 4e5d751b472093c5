//! Says which objects a cluster consists of. It asks the general census, and remembers the answer.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::alone::separate;
use super::patch::Patch;
use super::tally::ObjectKind;
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::census::Census;
use crate::analysis::group::Group;
use crate::analysis::survey::{OrbitSearch, Surveyor};
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Kernel, Pattern};

/// The longest period looked for, in generations. It is the same for every soup, or an orbit that
/// one had put in a cache could decide another's outcome.
const MAX_PERIOD: u64 = 512;
/// The most clusters remembered, which take about 6 MB. A few more would double their table.
const MAX_CLUSTERS: usize = 28_000;
/// The most cells in all the phases of the kinds remembered, which take 16 MB.
const MAX_KIND_CELLS: usize = 1 << 20;
/// A surveyor remembers every shape that it meets, so it is replaced after this many cells.
const MAX_SURVEYED_CELLS: usize = 100_000;

pub struct Guide {
    kernel: Arc<Kernel>,
    objects_by_cluster: FxHashMap<Patch, Box<[Arc<ObjectKind>]>>,
    /// Lets all the clusters with a block in them share one orbit for it.
    kinds_by_apgcode: FxHashMap<String, Arc<ObjectKind>>,
    kind_cells: usize,
    surveyor: Surveyor,
    surveyed_cells: usize,
}

impl Guide {
    pub fn new(kernel: Arc<Kernel>) -> Self {
        let rule = kernel.rule;
        Self {
            kernel,
            objects_by_cluster: FxHashMap::default(),
            kinds_by_apgcode: FxHashMap::default(),
            kind_cells: 0,
            surveyor: Surveyor::new(rule),
            surveyed_cells: 0,
        }
    }

    /// Divides the sorted `cells` of an even generation into groups, as the general census does.
    pub fn groups(&mut self, cells: &[Cell]) -> Result<Vec<Group>, GaveUp> {
        if self.surveyed_cells > MAX_SURVEYED_CELLS {
            self.surveyor = Surveyor::new(self.kernel.rule);
            self.surveyed_cells = 0;
        }
        self.surveyed_cells += cells.len();
        let search = OrbitSearch {
            is_odd: false,
            max_period: MAX_PERIOD,
        };
        let never_cancelled = JobControl::default();
        let budget = Budget::new(0, &never_cancelled);
        self.surveyor.survey(cells, search, &budget)
    }

    /// Adds the objects of a cluster to `objects`. Gives up unless all of it repeats.
    pub fn identify_cluster(
        &mut self,
        cluster: &Patch,
        objects: &mut Vec<Arc<ObjectKind>>,
    ) -> Result<(), GaveUp> {
        if let Some(known) = self.objects_by_cluster.get(cluster) {
            objects.extend_from_slice(known);
            return Ok(());
        }
        self.forget_if_full();
        let mut found = Vec::new();
        if let Some(pieces) = separate(cluster, &self.kernel) {
            for piece in &pieces {
                self.identify_cluster(piece, &mut found)?;
            }
        } else {
            found = self.take_census(cluster.cells((0, 0)).collect())?;
        }
        objects.extend_from_slice(&found);
        self.objects_by_cluster
            .insert(*cluster, found.into_boxed_slice());
        Ok(())
    }

    /// The same for a group of any size.
    pub fn identify_group(
        &mut self,
        group: &Group,
        objects: &mut Vec<Arc<ObjectKind>>,
    ) -> Result<(), GaveUp> {
        if let Some(cluster) = Patch::of(&group.cells) {
            return self.identify_cluster(&cluster, objects);
        }
        self.forget_if_full();
        objects.extend(self.take_census(group.cells.iter().copied().collect())?);
        Ok(())
    }

    fn take_census(&mut self, cells: Cells) -> Result<Vec<Arc<ObjectKind>>, GaveUp> {
        let pattern = Pattern {
            rule: self.kernel.rule.into(),
            ..Pattern::of(cells)
        };
        let never_cancelled = JobControl::default();
        let budget = Budget::new(0, &never_cancelled);
        let census = Census::with_period(&pattern, MAX_PERIOD, &budget).map_err(|_| GaveUp)?;
        if census.restless > 0 {
            return Err(GaveUp);
        }

        let mut objects = Vec::new();
        for row in census.rows {
            let orbit = &row.objects[0].orbit;
            let known = self.kinds_by_apgcode.entry(row.apgcode.clone());
            let kind = known.or_insert_with(|| {
                self.kind_cells += orbit.phases.iter().map(Vec::len).sum::<usize>();
                Arc::new(ObjectKind {
                    apgcode: row.apgcode.as_str().into(),
                    orbit: Arc::clone(orbit),
                })
            });
            objects.resize(objects.len() + row.objects.len(), Arc::clone(kind));
        }
        Ok(objects)
    }

    /// The common clusters are soon learnt again, so there is no need to choose what to keep.
    fn forget_if_full(&mut self) {
        if self.objects_by_cluster.len() >= MAX_CLUSTERS || self.kind_cells > MAX_KIND_CELLS {
            self.objects_by_cluster.clear();
            self.kinds_by_apgcode.clear();
            self.kind_cells = 0;
        }
    }
}
