<?xml version="1.0" encoding="UTF-8"?>
<!-- A Norway spruce: a straight spire, with whorls of boughs that sag, lift at the tip and trail their side shoots. -->
<tree name="Spruce">
  <wood wood_stiffness="7.9" wood_density="561" leaf_load="0.135"/>
  <season evergreen="true"/>
  <bark file="../barks/spruce.xml"/>
  <spray file="../sprays/spruce.xml"/>
  <mesh edge_length="0.1" max_sides="16" root_flare="0.6" root_flare_height="1" leaf_layout="crossed"
        leaf_fold="28" occlusion="0.5"/>
  <trunk angle_variation="1" length="22" radius="0.22" radius_curve="0:1 0.1:0.84 0.5:0.34 0.85:0.057 1:0"
         segments="12" noise="1">
    <leaves count="7" start="0.93" end="0.99" angle="40" angle_variation="5"
            angle_curve="0:1.6 0.7:1 1:0.05" size="0.6" aspect="0.62" droop="0" size_curve="0:1 1:0.75"/>
  </trunk>
  <roots count="5" start="0.012" end="0.018" length="1.3" radius_ratio="0.6"
         radius_curve="0:1 0.35:0.68 0.7:0.32 1:0" segments="5" segment_bias="0"/>
  <level count="150" arrangement="whorled" whorl="6" start="0.09" end="0.94"
         density_curve="0:1 0.6:1.15 1:1.9" jitter="0.25" angle="85" angle_variation="4"
         angle_curve="0:1.2 0.5:1.15 0.85:0.95 1:0.55" length_ratio="0.225" length_variation="0.16"
         length_curve="0:0.92 0.1:1 0.55:0.6 1:0.075" radius_ratio="0.4" radius_power="0.5"
         radius_limit="0.8" segments="5" noise="5" bend_variation="5" pull="1.2"
         pull_curve="0:-0.8 0.5:0.3 1:2.2">
    <leaves spacing="0.26" count_curve="0:1 1:1.5" start="0.25" end="0.97" rotate="180"
            azimuth_variation="0" angle="40" angle_variation="6" angle_curve="0:1.2 0.85:1 1:0.1" size="0.7"
            aspect="0.62" face_out="0.2" droop="0.15"/>
  </level>
  <level spacing="0.33" start="0.22" end="0.82" rotate="180" rotate_variation="12" azimuth_variation="0"
         angle="52" angle_curve="1" length_ratio="0.24" length_curve="0:0.8 0.35:1 1:0.35" radius="0.007"
         segments="2" pull="-0.9">
    <leaves spacing="0.24" start="0" end="0.7" angle="24" size="0.72" aspect="0.62" droop="0.35"/>
  </level>
  <impostor light="1.046 1.045 1.151" area="1.011" contrast="-0.089" noon="0.117" in_line="0.051"/>
  <retouch lod="1" light="1.005 0.998 1.004" area="0.997" contrast="-0.046"/>
  <retouch lod="2" light="0.984 0.971 0.975" area="0.996" contrast="0.04"/>
  <retouch lod="3" light="0.982 0.961 0.969" area="1.016" contrast="0.032"/>
</tree>
