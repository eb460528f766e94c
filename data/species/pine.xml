<?xml version="1.0" encoding="UTF-8"?>
<!-- A Scots pine: a long, bare trunk under an open crown of crooked limbs that carry flat plates of needles. -->
<tree name="Pine">
  <wood wood_stiffness="8.8" wood_density="673" leaf_load="0.21"/>
  <season evergreen="true"/>
  <bark file="../barks/pine.xml"/>
  <spray file="../sprays/pine.xml"/>
  <mesh edge_length="0.1" max_sides="16" root_flare="0.4" root_flare_height="0.9" leaf_layout="cluster"
        leaf_fold="40" occlusion="0.5"/>
  <trunk length="19.5" radius="0.24" radius_curve="0:1 0.1:0.88 0.5:0.48 0.9:0.12 1:0" segments="15"
         noise="6" noise_knots="8" noise_curve="0:0.4 0.5:1 1:2.5"/>
  <level count="38" start="0.3" end="0.98" density_curve="0:0.35 0.26:0.4 0.3:1" angle="82"
         angle_curve="0:1.15 0.72:0.95 1:0.7" length_ratio="0.235" length_variation="0.3"
         length_curve="0:0.2 0.26:0.36 0.3:0.8 0.5:1.05 0.82:0.88 1:0.45" radius_ratio="0.8"
         radius_power="0.75" radius_limit="0.66" segments="7" noise="28" noise_knots="5" pull="0.8"
         pull_curve="0:-0.6 0.5:0 1:2"/>
  <level spacing="0.27" count_curve="0.28:0 0.29:1" start="0.48" end="0.95" rotate="180"
         rotate_variation="14" azimuth_variation="8" angle="58" length_ratio="0.38" radius_ratio="0.8"
         segments="3" noise="20" pull="0.25">
    <leaves count="2" start="0.6" angle="25" size="0.7" droop="-0.3"/>
  </level>
  <level spacing="0.42" start="0.35" end="0.8" rotate="180" rotate_variation="30" azimuth_variation="20"
         length="0.65" radius="0.008" segments="2" pull="0.5">
    <leaves count="3" start="0" end="0.9" angle="35" size="0.7" droop="-0.35"/>
  </level>
  <impostor light="0.99 0.992 1.052" area="1.033" contrast="-0.056" noon="-0.06" in_line="-0.012"/>
  <retouch lod="1" light="0.991 0.978 0.986" area="0.986" contrast="-0.04"/>
  <retouch lod="2" light="1.008 0.994 1.006" area="1.002" contrast="-0.027"/>
  <retouch lod="3" light="1.01 0.999 1.004" area="1.003" contrast="-0.08"/>
</tree>
