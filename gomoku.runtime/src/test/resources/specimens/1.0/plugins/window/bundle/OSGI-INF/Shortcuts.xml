<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.window.Shortcuts">
  <implementation class="specimen.window.Shortcuts"/>
  <service><provide interface="gomoku.api.ui.MenuProvider"/></service>
</scr:component>
