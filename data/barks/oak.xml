<!-- English oak: deep, interlacing furrows between ridges that break into blocks. -->
<bark pattern="furrowed" count="16" stretch="4" depth="0.018" color="#71685b" second_color="#54453a"
      lichen="0.3"/>
