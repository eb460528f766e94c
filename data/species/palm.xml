<?xml version="1.0" encoding="UTF-8"?>
<!-- A coconut palm: a ringed stem that leans and sweeps upright, under a ball of arching, feathered fronds. -->
<tree name="Palm">
  <wood wood_stiffness="7.2" wood_density="900" leaf_load="0.4" drag="2.5"/>
  <season evergreen="true"/>
  <bark file="../barks/palm.xml"/>
  <spray file="../sprays/palm.xml"/>
  <mesh edge_length="0.07" max_sides="16" root_flare="0.8" root_flare_height="1.2" lobes="0"
        bark_noise="0.02" leaf_layout="creased" leaf_fold="12" leaf_normal_card="0.6" junction_flare="1"/>
  <trunk angle="22" angle_variation="9" length="12.5" radius="0.185"
         radius_curve="0:1 0.08:0.84 0.3:0.6 0.9:0.52 0.95:0.9 0.98:0.75 1:0.2" segments="20"
         segment_bias="0.3" noise="2" pull="1.1" pull_curve="0:0.5 1:1.4"/>
  <level count="30" start="0.945" end="0.998" angle="62" angle_variation="6"
         angle_curve="0:1.75 0.5:0.95 1:0.12" length="4.9" length_variation="0.1"
         length_curve="0:0.9 0.5:1 1:0.75" radius="0.035" radius_curve="0:1 0.15:0.5 1:0" segments="10"
         segment_bias="0.2" noise="3" bend="12" pull="-1.45" pull_curve="0:0.3 1:1.8">
    <leaves spacing="0.11" arrangement="opposite" start="0.13" jitter="0.2" rotate="0" rotate_variation="5"
            azimuth_variation="0" angle="65" angle_variation="4" angle_curve="0:1.1 0.7:0.85 1:0.3"
            size="0.9" size_variation="0.08" size_curve="0:0.7 0.3:1 0.7:0.85 1:0.5" aspect="0.5"
            droop="0.6" face_out="0.3" roll_variation="10"/>
  </level>
  <impostor light="1.03 1.025 1.059" area="0.985" contrast="-0.02" noon="-0.263" in_line="-0.108"/>
  <retouch lod="1" light="0.998 0.997 0.997" area="1.004" contrast="-0.04"/>
  <retouch lod="2" light="0.918 0.919 0.928" area="1.001" contrast="0.053"/>
  <retouch lod="3" light="0.985 0.975 0.996" area="1" contrast="-0.007"/>
</tree>
