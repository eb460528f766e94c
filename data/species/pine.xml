<?xml version="1.0" encoding="UTF-8"?>
<!-- A Scots pine: a long, bare trunk under an open crown of crooked limbs that carry flat plates of needles. -->
<tree name="Pine">
  <wood wood_stiffness="8.8" wood_density="673" leaf_load="0.27"/>
  <season evergreen="true"/>
  <bark file="../barks/pine.xml"/>
  <spray file="../sprays/pine.xml"/>
  <mesh edge_length="0.1" max_sides="16" root_flare="0.4" root_flare_height="0.9" leaf_layout="cluster"
        leaf_fold="48"/>
  <trunk length="20" radius="0.235" radius_curve="0:1 0.1:0.88 0.5:0.53 0.9:0.15 1:0" segments="15"
         noise="5" noise_knots="8" noise_curve="0:0.4 0.5:1 1:2.5"/>
  <level count="36" start="0.5" end="0.98" angle="78" angle_curve="0:1.2 0.6:0.95 1:0.6" length_ratio="0.21"
         length_variation="0.35" length_curve="0:0.8 0.3:1 0.75:0.85 1:0.45" radius_ratio="1.45"
         radius_power="1.1" radius_limit="0.8" segments="6" noise="28" noise_knots="5" pull="0.9"
         pull_curve="0:-0.6 0.5:0 1:2"/>
  <level spacing="0.3" start="0.42" end="0.95" rotate="180" rotate_variation="25" azimuth_variation="15"
         length_ratio="0.36" radius_ratio="0.8" segments="3" noise="28" pull="0.5">
    <leaves count="2" start="0.6" angle="25" size="0.6" droop="-0.3"/>
  </level>
  <level spacing="0.22" start="0.35" end="0.9" length="0.42" radius="0.008" segments="1" pull="1">
    <leaves count="2" start="0.1" end="0.9" angle="35" size="0.6" droop="-0.3"/>
  </level>
</tree>
