<?xml version="1.0" encoding="UTF-8"?>
<!-- A Norway spruce: a straight spire, with whorls of boughs that sag, lift at the tip and trail their side shoots. -->
<tree name="Spruce">
  <wood wood_stiffness="7.9" wood_density="561" leaf_load="0.11"/>
  <season evergreen="true"/>
  <bark file="../barks/spruce.xml"/>
  <spray file="../sprays/spruce.xml"/>
  <mesh edge_length="0.1" max_sides="16" root_flare="0.6" root_flare_height="1" leaf_layout="creased"
        leaf_fold="28"/>
  <trunk angle_variation="1" length="22" radius="0.215" radius_curve="0:1 0.1:0.84 0.5:0.4 0.85:0.09 1:0"
         segments="12" noise="1">
    <leaves count="8" start="0.94" end="0.99" angle="35" angle_curve="0:1.5 1:0.1" size="0.6" aspect="0.8"
            droop="0"/>
  </trunk>
  <roots count="5" length="1" segments="4"/>
  <level count="190" arrangement="whorled" whorl="5" start="0.09" end="0.97" density_curve="0:1 1:1.7"
         angle="85" angle_variation="7" angle_curve="0:1.2 0.5:1.05 0.85:0.85 1:0.6" length_ratio="0.19"
         length_curve="0:0.95 0.12:1 0.55:0.64 1:0.15" radius_ratio="0.8" radius_power="0.7" segments="5"
         noise="7" bend_variation="6" pull="1" pull_curve="0:-1 0.5:0.2 1:2">
    <leaves spacing="0.35" start="0.25" end="0.95" angle="12" size="0.7" aspect="0.8" face_out="0.2"/>
  </level>
  <level spacing="0.26" start="0.25" end="0.9" rotate="180" azimuth_variation="0" angle="58" angle_curve="1"
         length_ratio="0.24" length_curve="0:0.8 0.35:1 1:0.4" radius="0.008" segments="1" pull="-0.7">
    <leaves spacing="0.26" start="0.05" end="0.75" angle="30" size="0.7" aspect="0.8" droop="0.5"/>
  </level>
</tree>
